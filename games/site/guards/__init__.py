"""What stands between the network and the views: headers, origins and limits."""
