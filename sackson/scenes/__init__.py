"""Views laid out as plain shapes with click targets. Nothing here knows a rule or a widget."""
