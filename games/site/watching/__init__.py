"""What an operator watches: logs, the health check and metrics."""
