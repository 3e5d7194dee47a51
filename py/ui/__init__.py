"""The page. Only `ui.browser` touches the DOM; the rest runs, and is tested, without one."""
