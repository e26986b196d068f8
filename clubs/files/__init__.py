"""Spreadsheets, calendars and print, in and out. Nothing here touches the database."""
