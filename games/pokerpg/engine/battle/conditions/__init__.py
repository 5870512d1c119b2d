"""Statuses and conditions that many effects share. Every file here is loaded."""
