// Reads attacks as JSON and prints the least and most damage that @smogon/calc gives each.
import { readFileSync } from "node:fs";
import { calculate, Field, Generations, Move, Pokemon, toID } from "@smogon/calc";

function damageRange({ generation, user, target, move, gimmick, variant, isProtected }) {
  const gen = Generations.get(generation);
  const speciesName = (id) => gen.species.get(id).name;
  const typeName = (id) => gen.types.get(id).name;
  const build = (id, traits) =>
    new Pokemon(gen, speciesName(id), { level: 50, ability: "Run Away", ...traits });
  const attacker =
    gimmick === "mega"
      ? build(variant, { ability: undefined })
      : build(user, {
          teraType: gimmick === "tera" ? typeName(variant) : undefined,
          // Any crystal will do: without one, the calculator forgets what Protect stops.
          item: gimmick === "zmove" ? "Normalium Z" : undefined,
          isDynamaxed: gimmick === "gigantamax",
        });
  const used = new Move(gen, gen.moves.get(toID(move)).name, {
    useZ: gimmick === "zmove",
    useMax: gimmick === "gigantamax",
  });
  const field = new Field({ defenderSide: { isProtected } });
  return calculate(gen, attacker, build(target), used, field).range();
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(damageRange)));
