"""The only code that talks to the browser, through Pyodide's `js` proxy."""
