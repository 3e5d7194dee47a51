// What the build wrote into the page.

export const byId = (id) => document.getElementById(id);
export const config = JSON.parse(byId("config").textContent);
