"""Messages to one person: shown in the app, and sent by push or mail as they choose."""
