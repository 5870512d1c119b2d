// Gimmicks, forecasts, and the explanation of what is on the field.
export const gimmickText = {
  group: "Transformações",
  signs: { mega: "⚡", tera: "💎", gigantamax: "🔴", zmove: "🌀" } as Record<string, string>,
};

export const fieldText = {
  field: "Clima e campo",
  explain: (name: string) => `Ver detalhes: ${name}`,
  ability: "Habilidade",
  tera: "Tera",
  item: "Item",
  lasting: "sem prazo",
  nothing: "Nenhum efeito agindo agora.",
  damage: (least: number, most: number) => `Dano ${least === most ? most : `${least}–${most}`}`,
  knockout: "Derruba!",
  climate: "🌦 Clima das rotas",
  on: "Ligado",
  off: "Desligado",
  climateHelp: "Algumas rotas têm clima ou terreno próprio, que vale para os dois lados da luta.",
};
