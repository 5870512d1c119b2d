"""The admin's pages that publish, promote, schedule, roll back and restore."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.permissions import require, staff_of
from games.packs import actions
from games.packs.actions.releasing import checked_for_promotion
from games.packs.actions.restoring import restorable
from games.packs.actions.scheduling import spell
from games.packs.admin.forms import PublishForm, ScheduleForm, SectionsForm
from games.packs.changes import changes_between
from games.packs.diff.impact import impact_of
from games.packs.models import ChannelName, Pack, Release
from games.packs.permissions import PROMOTE, PUBLISH, ROLL_BACK
from games.packs.published import edition_of, edition_on, pack_number, pack_under_test
from games.packs.sections import Section
from games.packs.status import DraftStatus

HISTORY = "admin:packs_pack_changelist"


def publish(request: HttpRequest) -> HttpResponse:
    user = staff_of(request)
    require(user, PUBLISH)
    tested, is_sent = pack_under_test(), request.method == "POST"
    form = PublishForm(request.POST if is_sent else None, initial=_words_of(tested))
    if form.is_valid():
        is_test = "to_test" in request.POST or not user.has_perm(PROMOTE)
        with _telling_refusals(request):
            pack = actions.publish(
                by=user,
                note=form.cleaned_data["note"],
                channel=ChannelName.TEST if is_test else ChannelName.LIVE,
                sections=form.chosen() or None,
                news=form.announcement(),
                seen=form.digests(),
            )
            where = "no canal de teste" if is_test else "no ar"
            messages.success(request, f"{pack} publicado: já está {where}.")
            return redirect(HISTORY)
    status = DraftStatus()
    changed = [section for section, _ in status.changes]
    chosen = form.chosen() if is_sent else []
    chosen = chosen or [each for each in changed if not status.problems_of[each]]
    is_whole = set(chosen) >= set(changed)
    candidate = status.draft if is_whole else status.published.with_draft(chosen)
    blocking = status.problems if is_whole else candidate.problems()
    context = {
        "form": form,
        "changes": status.changes,
        "chosen": chosen,
        "blocking": blocking,
        "problems": [problem for problem in status.problems if problem not in blocking],
        "impact": [] if blocking else impact_of(status.published, candidate),
        "seen": " ".join(f"{each.name}:{status.draft.digest_of(each)}" for each in changed),
        "tested": tested,
    }
    return _page(request, "publish", "Publicar", context)


def _words_of(tested: Pack | None) -> dict[str, str]:
    """A second try at a pack starts from what was written for the first."""
    if tested is None or tested.schedules.waiting().exists():
        return {}
    news = tested.news.first()
    written = {"news_title": news.title, "news_body": news.body} if news else {}
    return {"note": tested.note, **written}


def put_live(request: HttpRequest, number: int) -> HttpResponse:
    """Roll back to a pack that players have had, or promote one that they have not."""
    pack = _pack(number)
    was_live = pack.releases.filter(channel=ChannelName.LIVE).exists()
    return (_roll_back if was_live else _promote)(request, pack)


def _roll_back(request: HttpRequest, pack: Pack) -> HttpResponse:
    user = staff_of(request)
    require(user, ROLL_BACK)
    if request.method == "POST":
        with _telling_refusals(request):
            actions.roll_back(pack, by=user)
            messages.success(request, f"{pack} está no ar.")
            return redirect("admin:packs_restore", pack.number)
    edition, live = edition_of(pack.number), edition_on()
    problems = edition.problems()
    context = {
        "pack": pack,
        "problems": problems,
        "changes": [] if edition.unreadable_sections() else changes_between(live, edition),
        "impact": [] if problems else impact_of(live, edition),
    }
    return _page(request, "put_live", f"Voltar ao pacote {pack.number}", context)


def _promote(request: HttpRequest, pack: Pack) -> HttpResponse:
    user = staff_of(request)
    require(user, PROMOTE)
    form = ScheduleForm(request.POST if "later" in request.POST else None)
    with _telling_refusals(request):
        if form.is_valid():
            due_at = actions.schedule(pack, form.cleaned_data["due_at"], by=user).due_at
            messages.success(request, f"{pack} vai ao ar em {spell(due_at)}.")
            return redirect(HISTORY)
        if request.method == "POST" and not form.is_bound:
            messages.success(request, f"{actions.promote(pack, by=user)} está no ar.")
            return redirect(HISTORY)
    context: dict[str, object] = {"pack": pack, "form": form, "news": pack.news.first()}
    try:
        edition, live = checked_for_promotion(pack), edition_on()
    except actions.InvalidContentError as refusal:
        context["problems"] = refusal.problems
    except actions.NotReleasedError as refusal:
        context["conflict"] = str(refusal)
    else:
        context["changes"] = changes_between(live, edition)
        context["impact"] = impact_of(live, edition)
        context["is_behind"] = pack.base_id not in (None, pack_number())
    return _page(request, "put_live", f"Pôr o pacote {pack.number} no ar", context)


def restore(request: HttpRequest, number: int) -> HttpResponse:
    user, pack = staff_of(request), _pack(number)
    require(user, ROLL_BACK)
    form = SectionsForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with _telling_refusals(request):
            copy = actions.restore_draft(pack, form.chosen(), by=user)
            kept = f"O que havia nele ficou guardado no pacote {copy.number}."
            messages.success(request, f"Rascunho restaurado. {kept}")
            return redirect(HISTORY)
    source, draft = edition_of(number), DraftStatus().draft
    sections = restorable(source, draft)
    context = {
        "pack": pack,
        "changes": [found for found in changes_between(draft, source) if found[0] in sections],
        "chosen": form.chosen() if form.is_bound else _undone_by(pack) or sections,
    }
    return _page(request, "restore", f"Restaurar o rascunho do pacote {number}?", context)


def _undone_by(pack: Pack) -> list[Section[object]]:
    """The sections that going back to this pack has just changed. Work on others is spared."""
    last, *earlier = Release.objects.filter(channel=ChannelName.LIVE)[:2]
    if last.kind != Release.Kind.ROLL_BACK or last.pack_id != pack.number:
        return []
    return restorable(edition_of(pack.number), edition_of(earlier[0].pack_id))


@require_POST
def discard(request: HttpRequest, number: int) -> HttpResponse:
    with _telling_refusals(request):
        actions.discard_test(_pack(number), by=staff_of(request))
        messages.success(request, f"O pacote {number} saiu do teste. O rascunho não mudou.")
    return redirect(HISTORY)


@require_POST
def cancel(request: HttpRequest, number: int) -> HttpResponse:
    with _telling_refusals(request):
        actions.cancel_schedule(_pack(number), by=staff_of(request))
        messages.success(request, f"O pacote {number} não está mais agendado.")
    return redirect(HISTORY)


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    actions.choose_channel(ChannelName.TEST, by=request.user)
    return redirect("/")


@contextmanager
def _telling_refusals(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except actions.InvalidContentError:
        messages.error(request, "Nada foi publicado: corrija os problemas abaixo.")
    except actions.NotReleasedError as refusal:
        messages.warning(request, str(refusal))


def _pack(number: int) -> Pack:
    return get_object_or_404(Pack.objects.defer("document"), number=number)


def _page(
    request: HttpRequest, name: str, title: str, context: Mapping[str, object]
) -> HttpResponse:
    frame = admin.site.each_context(request) | {"title": title, "opts": Pack._meta}
    return TemplateResponse(request, f"admin/packs/{name}.html", {**frame, **context})
