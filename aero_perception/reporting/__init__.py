"""What only shows or replays a pick result: pictures, reports and offline runs."""
