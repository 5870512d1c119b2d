"""Users, groups and players in the admin."""

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.http import HttpRequest
from unfold.admin import ModelAdmin
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm

from accounts.models import Player, User

admin.site.unregister(Group)
# Google is configured in the environment, and an address is proved only by signing in.
admin.site.unregister([EmailAddress, SocialAccount, SocialApp, SocialToken])


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin, ModelAdmin):
    pass


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User], ModelAdmin):
    form = UserChangeForm
    add_form = UserCreationForm
    change_password_form = AdminPasswordChangeForm


@admin.register(Player)
class PlayerAdmin(ModelAdmin):
    list_display = ("__str__", "created_at", "last_seen_at")
    list_select_related = ("user",)
    list_filter = ("last_seen_at",)
    ordering = ("-last_seen_at",)
    search_fields = ("=id", "nickname", "=friend_code", "user__username", "user__email")
    readonly_fields = ("user", "friend_code", "created_at", "last_seen_at")
    fields = ("nickname", *readonly_fields)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
