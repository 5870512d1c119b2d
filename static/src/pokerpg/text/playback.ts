// What the stage says as beats play, and how a player steers it.
import type { Speed } from "../settings/preferences";

export const playbackText = {
  skip: "Pular",
  settings: "Batalha e animações",
  speed: "Velocidade da batalha",
  speedName: (speed: Speed) => (speed === "instant" ? "Instantânea" : `${speed}×`),
  speedSign: (speed: Speed) => (speed === "instant" ? "Máx" : `${speed}×`),
  animations: "Animações",
  animationsAbout: "Desligadas, nada se mexe na tela, e a luta fica mais rápida.",
  stillBySystem: "Desligadas, porque o seu aparelho pede para reduzir animações.",
};

export const effectText = {
  critical: "Crítico!",
  strong: "▲ Super efetivo",
  weak: "▼ Pouco efetivo",
  avoids: { dodges: "Desviou!", blocks: "Bloqueou!", is_immune: "Não afeta" },
  level: (level: number) => `Nível ${level}!`,
  won: "Vitória!",
  lost: "Derrota",
  evolution: "Evolução",
  goOn: "Continuar",
};

export const controlsText = {
  title: "Teclado e controle",
  action: "Ação",
  keyboard: "Teclado",
  pad: "Controle",
  padAbout: "Ligue um controle e aperte qualquer botão dele para começar.",
  move: "Mover",
  confirm: "Confirmar",
  back: "Voltar",
  details: "Detalhes",
  bag: "Mochila",
  speed: "Velocidade",
  menu: "Menu",
  /** An action, its keys, and its buttons on a controller. */
  rows: [
    ["Escolher um botão", "← ↑ ↓ →", "Direcional"],
    ["Confirmar", "Enter", "A"],
    ["Voltar", "Esc", "B"],
    ["Pular a animação", "Espaço", "A"],
    ["Golpes e alvos", "Q W A S", ""],
    ["Detalhes da luta", "D", "X"],
    ["Mochila", "M", "Y"],
    ["Itens rápidos", "1 2", ""],
    ["Petisco", "P", ""],
    ["Fugir", "F", ""],
    ["Velocidade", "G", "RB"],
    ["Explorar, Centro, Loja", "E C L", ""],
    ["Menu", "", "Start"],
    ["Esta lista", "?", "Select"],
  ],
} as const;
