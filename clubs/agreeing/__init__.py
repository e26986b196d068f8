"""Two teams agree the time of their match."""
