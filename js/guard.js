// Runs first and stands alone, in syntax that any browser can read.
(function () {
  var config = JSON.parse(document.getElementById("config").textContent);
  if (location.protocol === "file:" && !config.embedded) {
    location.replace("ronda.html" + location.search + location.hash);
    return;
  }
  // Each of these arrived by Chrome 112, Firefox 113 and Safari 16.4, as did what Pyodide needs.
  window.rondaCanRun = Boolean(
    window.WebAssembly && window.WebAssembly.Tag && window.HTMLDialogElement &&
    window.DecompressionStream && "inert" in document.body &&
    window.CSS.supports("color", "color-mix(in srgb, red, red)")
  );
  if (window.rondaCanRun) return;

  document.getElementById("error-text").textContent = config.words[config.language]["error.browser"];
  document.getElementById("error-detail").textContent = "Chrome 112, Firefox 113, Safari 16.4";
  document.getElementById("retry").style.display = "none";
  document.getElementById("error").setAttribute("open", "");
  document.documentElement.className = "unsupported";
})();
