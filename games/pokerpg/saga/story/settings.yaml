settings:
  saga: {audience: everyone}
