import pytest
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured

from games.site.limits import allows


def test_each_key_has_its_own_allowance(settings):
    cache.clear()
    settings.ACCOUNT_RATE_LIMITS = {"wave": "2/h/key"}
    assert [allows("wave", key) for key in (1, 1, 2, 1)] == [True, True, True, False]


def test_an_action_with_no_rate_is_a_mistake_and_not_a_free_pass():
    with pytest.raises(ImproperlyConfigured):
        allows("misspelt", 1)
