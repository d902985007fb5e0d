"""What earlier runs read and reported, and what that makes of today's items."""
