// The settings of theme, sprites and font.

export const appearanceText = {
  theme: "Tema",
  themeAbout: "Vale para o site inteiro, neste navegador.",
  themes: { system: "Igual ao aparelho", light: "Claro", dark: "Escuro" },

  sprites: "Sprites",
  styles: { classic: "Clássico", home: "3D", animated: "Animado" },
  stylesAbout: {
    classic: "A pixel art de sempre, parada.",
    home: "Os modelos do Pokémon HOME. Não têm costas: na batalha, o seu aparece de frente.",
    animated: "Os Pokémon se mexem em cena, de frente e de costas.",
  },
  spritesFallBack: "Quem não tem imagem no estilo aparece no clássico. A Saga é sempre clássica.",
  spritesKeptStill: "Com as animações desligadas ou reduzidas, eles ficam parados.",

  font: "Fonte",
  readable: "Para ler melhor",
  fancy: "Por gosto",
  fontSample: "HP 258/1096",
  fonts: {
    standard: ["Padrão", "Redonda e amigável"],
    atkinson: ["Atkinson Hyperlegible", "Máxima legibilidade"],
    lexend: ["Lexend", "Larga e arejada"],
    andika: ["Andika", "Para quem aprende a ler"],
    nunito: ["Nunito", "Uma só, do título ao texto"],
    mono: ["Monoespaçada", "Tudo alinhado"],
    plump: ["Gordinha", "Cheia e macia"],
    delicate: ["Delicada", "Traço fino e leve"],
    geometric: ["Geométrica", "Círculos e retas"],
    cuddly: ["Fofinha", "De menu de jogo japonês"],
    playful: ["Divertida", "Título saltitante, texto firme"],
    storybook: ["Livro de aventura", "A única com serifa"],
    pixel: ["👾 Pixelada", "Pixel só nos títulos"],
  },
};
