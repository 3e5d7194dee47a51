// Runs first and stands alone, in syntax that any browser can read. It speaks when the rest of the
// page cannot: in a browser that lacks something, or when only part of the page has arrived.
(function () {
  var PATIENCE_MS = 8000;
  var given = JSON.parse(document.getElementById("guard-config").textContent);
  var words = given.words;
  var page = document.body;
  var isOnDisk = !/^https?:$/.test(location.protocol);

  if (!document.currentScript.hasAttribute("data-one-file")) {
    var rest = location.search + location.hash;
    if (location.protocol === "file:") return location.replace("ronda.html" + rest);
    // Some hosts serve /ronda/ as /ronda, where the page would look for its files one folder up.
    var lacksSlash = /\/(?!index$)[^./]+$/.test(location.pathname);
    if (lacksSlash && window.origin !== "null") history.replaceState(null, "", location.pathname + "/" + rest);
  }

  function whatIsLacking() {
    // Each of these arrived by the oldest browsers of package.json, as did what Pyodide needs.
    var isRecent = window.HTMLDialogElement && window.DecompressionStream && "inert" in document.documentElement &&
      CSS.supports("color", "color-mix(in srgb, red, red)");
    if (isRecent && !window.WebAssembly) return "error.wasm";
    if (!isRecent || !WebAssembly.Tag) return "error.browser";
  }

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    element.style.cssText = "margin:1em auto;padding:.4em 1em;max-width:30em";
    return element;
  }

  // Reloading while offline would swap this message for the browser's own.
  function reloadIfOnline() {
    fetch(location.href, { cache: "reload" }).then(function () { location.reload(); }, function () {});
  }

  /** In every language, since the player has had no chance to choose one. */
  function explain(key) {
    var body = document.createElement("body");
    body.style.cssText = "color:#fff;font:1.1rem/1.6 sans-serif;text-align:center;background:" + given.background;
    var panel = add(body, "div", "");
    panel.id = "error";
    panel.setAttribute("role", "alert");
    var retries = [];
    for (var tag in words) {
      var line = add(panel, "p", words[tag][key]);
      line.lang = tag;
      line.dir = words[tag]["language.direction"];
      retries.push(words[tag]["error.retry"]);
    }
    if (key === "error.browser") add(panel, "p", OLDEST_BROWSERS).dir = "ltr";
    if (key === "error.cut" && !isOnDisk) {
      var retry = add(panel, "button", retries.join(" · "));
      retry.id = "retry";
      retry.style.cssText += ";min-height:48px;border:0;border-radius:99px;color:#000;background:" + given.button;
      retry.onclick = window.ononline = reloadIfOnline;
    }
    // The page's styles go with its old body, so none of them can hide the message.
    document.body = body;
    window.rondaCanRun = false;
  }

  var lacking = whatIsLacking();
  window.rondaCanRun = !lacking;
  // Hides the message about scripts, until it is clear whether the page's other one may run.
  document.documentElement.setAttribute("data-arriving", "");

  // The parser has gone on writing into the page's own body, so that only needs putting back.
  function carryOn() {
    if (lacking || document.body === page) return;
    document.body = page;
    window.rondaCanRun = true;
    window.ononline = null;
  }

  // When the connection drops, Chrome tells the page nothing. It just stops growing.
  var size = 0;
  var watch = setInterval(function () {
    var before = size;
    size = page.innerHTML.length;
    if (size !== before || isOnDisk || document.body !== page) return;
    explain(lacking || "error.cut");
    new MutationObserver(function (changes, observer) {
      observer.disconnect();
      carryOn();
    }).observe(page, { childList: true, characterData: true, subtree: true });
  }, PATIENCE_MS);

  document.addEventListener("readystatechange", function () {
    clearInterval(watch);
    carryOn();
    document.documentElement.removeAttribute("data-arriving");
    var fault = lacking || (!document.getElementById("page-end") && "error.cut");
    if (fault) explain(fault);
  });
})();
