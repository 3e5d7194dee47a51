"""The modal: its choices, and the menu that it becomes once a match is on."""
