"""Each kind of problem that the checker finds, and its place."""

import pytest
from django.core.management import CommandError, call_command

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.saga.checks.story import check_story
from games.pokerpg.saga.files import read_folder
from tests.support.saga import STORY, saga_content, story_records

VILA = story_records()["maps"]["vila"]["rows"]


def script(key, text):
    return {"conversations": {key: {"script": text}}}


def without(key, line):
    lines = story_records()["conversations"][key]["script"].splitlines()
    return script(key, "\n".join(each for each in lines if each.strip() != line))


def changed(table, key, **fields):
    return {table: {key: fields}}


def test_the_test_story_its_first_chapter_alone_and_the_default_story_are_sound():
    for content in (saga_content(), saga_content("1-vila"), default_content()):
        assert check_story(content) == []


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("> Oi.\ngoto fim", 2, "Não há um trecho"),
        ("== a\n> Oi.\ngoto a", 1, "Conversa sem saída"),
        ("== a\n* [primo] Tchau.\n* De novo.\n  goto a", 1, "Conversa sem saída"),
        ("> Oi.\n* [primo] Tchau.", 2, "precisa valer sempre"),
        ("end\n> Oi.", 2, "Nenhum caminho"),
        ("", 1, "vazia"),
        ("> Oi.\n  > Oi.", 1, "recuada"),
        ("else\n  > Oi.", 1, "fora do lugar"),
        ("if rep mata\n  > Oi.", 1, "Não entendi a condição"),
        ("Pichu diz oi", 1, "Não entendi"),
        ("> Oi.\nif pirmo\n  > Oi.", 2, "nunca é posta"),
        ("pixu: Oi.", 1, "personagem “pixu”"),
        ("> Oi, {heroi}.", 1, "entre chaves"),
        ("give espada", 1, "item “espada”"),
        ("rep mata +11", 1, "no máximo 10"),
        ("quest poco achar", 1, "não tem a etapa"),
        ("quest poco failed", 1, "não pode falhar"),
        ("travel lua.1", 1, "lugar nenhum"),
        ("travel serra.9,4", 1, "Não há casa livre"),
        ("fight benta", 1, "humanos não lutam"),
        ("fight agumon", 1, "espécie “agumon”"),
        ("fight zubat 0", 1, "de 1 a 100"),
        ("fight zubat forte demais", 1, "Não entendi o inimigo"),
        ("fight " + ", ".join(["wild"] * 7), 1, "no máximo 6"),
        ("fight wild\n  > Oi.", 1, "só cabem"),
        ("train 101", 1, "vai até 100"),
        ("heal tudo", 1, "Falta ou sobra"),
        ("quest poco new", 1, "só anda para a frente"),
        ("quest pote done", 1, "missão “pote”"),
        ("rep mato +1", 1, "facção “mato”"),
        ("clear pirmo", 1, "marca “pirmo”"),
        ("finish quarto", 1, "capítulo “quarto”"),
        ("ending feliz", 1, "final “feliz”"),
        ("recruit benta", 1, "humanos não lutam"),
        ("if type fogo\n  > Oi.", 1, "tipo “fogo”"),
        ("if visited lua\n  > Oi.", 1, "mapa “lua”"),
        ("if quest poco > active\n  > Oi.", 1, "só se compara"),
        ("if primo", 1, "Falta o que acontece"),
        ("if\n  > Oi.", 1, "pedem uma condição"),
        ("* [primo Tchau.", 1, "Uma resposta é"),
    ],
)
def test_a_faulty_line_is_named(text, line, message):
    flaws = check_story(saga_content(**script("vila.placa", text)))
    assert [(f.place.id, f.place.line, message in f.message) for f in flaws] == [
        ("vila.placa", line, True)
    ]


@pytest.mark.parametrize(
    ("changes", "key", "message"),
    [
        (changed("objects", "vila.lairon", at="0,0"), "vila.lairon", "Personagem inalcançável"),
        (changed("objects", "vila.lairon", when="alistado"), "vila.lairon", "inalcançável"),
        (changed("objects", "bosque.bando", once=False), "bosque.manivela", "Baú inalcançável"),
        (changed("objects", "serra.grade", when=""), "serra.comporta", "inalcançável"),
        (changed("objects", "vila.porta", to="casa.janela"), "vila.porta", "lugar nenhum"),
        (changed("objects", "vila.porta", to=""), "vila.porta", "lugar nenhum"),
        (changed("objects", "vila.bau", at="2"), "vila.pichu", "mesma casa"),
        (changed("objects", "vila.bau", at="T"), "vila.bau", "é um terreno"),
        (changed("objects", "vila.bau", at="40,2"), "vila.bau", "nem uma casa"),
        (changed("objects", "vila.bau", tlak="x"), "vila.bau", "campo “tlak”"),
        (changed("objects", "casa.porta", to="", talk="benta"), "casa", "não tem como sair"),
        ({"objects": {"vila.barqueiro": None}} | script("barqueiro-volta", "end"), "serra", "Mapa"),
        (changed("maps", "vila", rows=VILA + "."), "vila", "A linha 8 tem 15"),
        (changed("maps", "vila", legend={"D": "castelo"}), "vila", "Na legenda"),
        (without("pichu", "quest poco done"), "poco", "A missão nunca termina"),
        (without("bosque.alfa", "quest poco voltar"), "poco", "A missão nunca termina"),
        (without("pichu", "finish poco-seco"), "poco-seco", "O capítulo nunca termina"),
        (without("pichu", "don faro"), "vila.segredo", "inalcançável"),
        (without("benta", "don passo-leve"), "passo-leve", "Ninguém chega"),
        (script("comporta", "quest comporta done\nending rio"), "represa", "Ninguém chega"),
        (script("serra.opening", "fight wild"), "serra.opening", "precisa de um “lost”"),
        (changed("chapters", "serra", number=3), "serra", "em sequência"),
        (changed("chapters", "poco-seco", start=""), "poco-seco", "onde a história começa"),
        (changed("dons", "faro", damage="muito"), "faro", "é um fator"),
        (changed("key_items", "potion", name="Poção"), "potion", "outra coisa"),
        (changed("key_items", "corda", name="Corda"), "corda", "Ninguém chega"),
        (changed("key_items", "manivela", icon="espada"), "manivela", "item “espada”"),
        (changed("dons", "Voo Alto", name="Voo"), "Voo Alto", "só minúsculas"),
        (changed("dons", "voo"), "voo", "Falta o campo “name”"),
        (changed("dons", "faro", reveals="talvez"), "faro", "precisa ser"),
        (changed("chapters", "serra", number=0), "serra", "vai de"),
        (changed("characters", "pichu", look=""), "pichu", "Dê “look”"),
        (changed("characters", "benta", person={"hair": "moicano"}), "benta", "não serve"),
        (changed("quests", "poco", stages=[]), "poco", "ao menos uma etapa"),
        (changed("quests", "poco", stages=[{"id": "done", "text": "Fim."}]), "poco", "de etapa"),
        (changed("maps", "vila", world="200,1"), "vila", "de 0 a 100"),
        (changed("maps", "vila", rows="." * 129), "vila", "no máximo 128"),
        (changed("maps", "vila", props=["castelo 1,1"]), "vila", "não é um enfeite"),
        (changed("maps", "vila", biome="lua"), "vila", "bioma “lua”"),
        (changed("maps", "casa", inside="lua"), "casa", "mapa “lua”"),
        (changed("objects", "vila.bau", map="lua"), "vila.bau", "mapa “lua”"),
        (changed("objects", "vila.bau", map="casa"), "vila.bau", "começa com “casa.”"),
        (changed("objects", "vila.pichu", at="3"), "vila.pichu", "uma casa só"),
        (changed("objects", "vila.pichu", talk="sumida"), "vila.pichu", "conversa “sumida”"),
        (changed("objects", "vila.pichu", replaces="raichu"), "vila.pichu", "O objeto"),
        (changed("quests", "ninho", fails_when="talked"), "ninho", "precisa do nome"),
        (changed("objects", "vila.bau", look="trono"), "vila.bau", "aparência “trono”"),
        (changed("objects", "vila.bau", to="casa.porta"), "vila.bau", "Só portas e saídas"),
        (changed("objects", "vila.bau", talk=""), "vila.bau", "Falta a conversa"),
        (changed("objects", "serra.grade", look=""), "serra.grade", "qual é o enfeite"),
    ],
)
def test_a_faulty_row_is_named(changes, key, message):
    flaws = check_story(saga_content(**changes))
    assert [flaw for flaw in flaws if flaw.place.id == key and message in flaw.message], flaws


def test_a_blocked_exit_comes_first_and_later_chapters_are_not_blamed():
    flooded = VILA.replace("T......::....T", "T~~~~~~~~~~~~T")
    blamed = [f.place.id for f in check_story(saga_content(maps={"vila": {"rows": flooded}}))]
    assert blamed[0] == "vila.norte"
    assert {"bosque", "poco", "poco-seco"} <= set(blamed)
    assert not {"serra", "comporta", "rio", "faro"} & set(blamed)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dons:\n  a: {name: A}\n  a: {name: B}", "linha 3: “a” aparece duas vezes"),
        ("mapas: {}", "não é uma tabela"),
        ("maps: [1]", "nome: valor"),
        ("maps: {a: [", "extra.yaml"),
        ("dons: {faro: {name: Outro}}", "já foi usado"),
        ("format: 2", "formato"),
    ],
)
def test_a_file_that_cannot_be_split_into_rows_says_why(text, message, tmp_path):
    (tmp_path / "extra.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(ValueError, match=message):
        read_folder(STORY, tmp_path)


def test_a_writer_gets_the_file_and_its_line_with_no_database(tmp_path, capsys):
    file = tmp_path / "extra.yaml"
    text = "conversations:\r\n  nova: |\r\n    > Olá.\r\n    don voar\r\n"
    file.write_bytes(text.encode("utf-8-sig"))
    with pytest.raises(CommandError):
        call_command("check_story", STORY, tmp_path)
    assert f"{file}:4: nova: O dom “voar” não existe." in capsys.readouterr().out
