"""Users, groups and players in the admin."""

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django_otp.plugins.otp_totp.models import TOTPDevice
from unfold.admin import ModelAdmin
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from accounts import texts
from accounts.models import Player, User
from accounts.permissions import staff_of
from accounts.roles import Role
from accounts.second_factor.actions import turn_off
from accounts.staffing import roles_of, set_roles

admin.site.unregister(Group)
# Google is configured in the environment, and an address is proved only by signing in.
admin.site.unregister([EmailAddress, SocialAccount, SocialApp, SocialToken])
# Its page would show everybody's key.
admin.site.unregister(TOTPDevice)


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin, ModelAdmin):
    pass


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User], ModelAdmin):
    form = UserChangeForm
    add_form = UserCreationForm
    change_password_form = AdminPasswordChangeForm
    actions = ("turn_second_factor_off",)

    @admin.action(description="Desligar a verificação em duas etapas", permissions=["change"])
    def turn_second_factor_off(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            turn_off(user, by=staff_of(request))
            self.log_change(request, user, texts.SECOND_FACTOR_OFF)
        self.message_user(request, texts.SECOND_FACTOR_OFF)


class PlayerForm(forms.ModelForm[Player]):
    roles = forms.TypedMultipleChoiceField(
        label="Equipe",
        choices=Role.choices,
        coerce=Role,
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text="Quem edita, publica ou faz triagem entra no jogo como sempre e abre /admin/.",
    )

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> object:
        if field_name == "roles" and self.instance.user:
            return sorted(roles_of(self.instance.user))
        return super().get_initial_for_field(field, field_name)


@admin.register(Player)
class PlayerAdmin(ModelAdmin):
    form = PlayerForm
    list_display = ("__str__", "team", "created_at", "last_seen_at")
    list_select_related = ("user",)
    list_filter = ("user__groups", "last_seen_at")
    ordering = ("-last_seen_at",)
    search_fields = ("=id", "nickname", "=friend_code", "user__username", "user__email")
    readonly_fields = ("user", "friend_code", "created_at", "last_seen_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        players: QuerySet[Player] = super().get_queryset(request)
        return players.prefetch_related("user__groups")

    def get_fields(self, request: HttpRequest, obj: Player | None = None) -> tuple[str, ...]:
        roles = ["roles"] if obj and _may_set_roles(request, obj) else []
        return ("nickname", *roles, *self.readonly_fields)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Model, form: forms.Form, change: bool) -> None:
        assert isinstance(obj, Player)
        super().save_model(request, obj, form, change)
        if obj.user and _may_set_roles(request, obj) and "roles" in form.changed_data:
            set_roles(obj.user, form.cleaned_data["roles"], by=staff_of(request))

    @admin.display(description="equipe")
    def team(self, player: Player) -> str:
        return ", ".join(sorted(roles_of(player.user))) if player.user else ""


def _may_set_roles(request: HttpRequest, player: Player) -> bool:
    return request.user.is_superuser and not player.is_guest
