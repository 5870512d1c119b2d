"""Rate limits as players meet them."""

import pytest
from django.core.cache import cache


@pytest.fixture
def real_rates(settings):
    cache.clear()
    settings.RATE_SCALE = 1
