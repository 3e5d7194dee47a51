// The build gives Pyodide's loader this `fetch`. The loader takes only addresses, and a host's
// security policy may forbid the data: and blob: ones that lead to bytes in memory.

export const files = {};
export const fetch = async (url) => files[url.pathname];
