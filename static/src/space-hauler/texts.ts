// All that the player reads, but for the names of things, which come with the balance.

import type { AbilityId, DefenceId, HardpointId, UpgradeId } from "./rules/balance";
import type { Refusal } from "./rules/orders";
import type { NodeKind } from "./rules/route";

const NUMBER = new Intl.NumberFormat("pt-BR", { maximumFractionDigits: 2 });

export function figure(value: number): string {
  return NUMBER.format(value >= 5 ? Math.round(value * 10) / 10 : value);
}

export const TEXTS = {
  title: "Space Hauler",
  pitch: "A nave voa sozinha. Você decide onde vai cada arma.",
  start: "Nova viagem",
  resume: "Continuar a viagem",
  abandon: "Descartar a viagem salva e começar outra?",
  confirm: "Descartar e começar",
  cancel: "Cancelar",
  home: "Voltar ao Fliperama",
  crashed: "O jogo tropeçou em um erro nosso. Recarregue para voltar ao último portão.",
  reportedRun: "Viagem",
  toTitle: "Tela inicial",
  record: (runs: number, wins: number) => `Viagens: ${runs} · Entregas: ${wins}`,
  arsenal: "Arsenal",
  keys: "1 a 6: defesas · U: melhorar · N: nave · Q e W: habilidades · Espaço: pausa · F: acelerar · M: som",

  hull: "Casco",
  shield: "Escudo",
  scrap: "Sucata",
  ship: "Nave",
  shipUpgrades: "Melhorias da nave",
  defences: "Defesas",
  hardpoints: "Hardpoints",
  abilities: "Habilidades",
  pause: "Pausar",
  paused: "Em pausa",
  unpause: "Continuar",
  leave: "Sair",
  leaveFlight: "A viagem fica salva no começo deste trecho.",
  doubleSpeed: "Velocidade dupla",
  sound: "Som",
  close: "Fechar",
  depart: "Partir",
  blockaded: "Destrua o Cruzador",
  metres: (metres: number) => `${Math.ceil(metres)} m`,
  leg: (layer: number, layers: number) => `${layer}/${layers}`,
  level: (level: number) => `Nv. ${level}`,
  levelOf: (level: number, top: number) => `Nível ${level} de ${top}`,
  withKey: (name: string, key: string) => `${name} (${key})`,

  free: "livre",
  sabotaged: "Sabotada: há um pirata neste hardpoint.",
  needsPod: (pod: string) => `Compre o ${pod} no botão Nave.`,
  pickDefence: "Escolha uma defesa na barra para montar aqui.",
  pickHardpoint: "Escolha um hardpoint para montar.",
  pickDestination: "Escolha o hardpoint de destino.",
  unlocksAfter: (count: number) =>
    count === 1 ? "Conclua 1 trecho para liberar." : `Conclua ${count} trechos numa viagem.`,
  stretches: (count: number) => (count === 1 ? "1 trecho" : `${count} trechos`),
  unlocked: (names: string) => `Nova defesa liberada: ${names}!`,
  improve: "Melhorar",
  sell: "Vender",
  move: "Mover",
  buy: "Comprar",
  swap: (name: string) => `Pôr no lugar de ${name}`,
  atTop: "No máximo",

  route: "Escolha o próximo trecho",
  afterStretch: "Para onde agora?",
  station: "Estação",
  risk: (risk: number) => `Risco ${risk}`,
  bonus: (percent: number) => `+${percent}% de sucata`,
  repairs: "Reparos",
  repair: (hull: number) => `+${hull} de casco`,
  repairAll: "O máximo",
  repairRate: (hull: number) => `Cada sucata repara ${figure(hull)} de casco.`,
  leaveStation: "Seguir viagem",

  won: "Carga entregue!",
  lost: "Nave destruída",
  wonDetail: (hull: number) => `Você chegou ao destino com ${Math.ceil(hull)} de casco.`,
  lostDetail: "As defesas liberadas ficam com você para a próxima viagem.",
  dealt: "Dano por defesa",
  suffered: "Casco perdido para",
  nothing: "Nada a registrar.",
  totals: {
    cleared: "Trechos",
    kills: "Piratas",
    rocks: "Asteroides",
    scrap: "Sucata",
    time: "Tempo",
  },

  damagedRun: "A viagem salva estava danificada e foi posta de lado.",
  damagedProfile: "O progresso salvo estava danificado e foi posto de lado.",
  cannotSave: "O navegador não está deixando salvar. Dá para jogar, mas nada fica guardado.",
  otherTab: "A viagem continuou em outra aba.",
  cruiser: "O Cruzador bloqueia a chegada!",
  boarded: (hardpoint: string) => `Pirata a bordo: ${hardpoint}!`,
};

export const FIGURES = {
  shield: "Escudo",
  dps: "Dano por segundo",
  rockDps: "Em asteroides",
  damage: "Dano por tiro",
  reload: "Intervalo",
  range: "Alcance",
  stun: "Atordoa",
  cone: "Cone",
  blast: "Raio da explosão",
  maxHull: "Casco máximo",
  collisions: "Dano de colisão",
  recharge: "Recarga",
  delay: "Espera",
  speed: "Velocidade",
  slide: "Desvio",
  duration: "Duração",
  length: "Comprimento",
};

export const ABOUT: Record<DefenceId | UpgradeId | AbilityId | NodeKind, string> = {
  autocannon: "Metralha o pirata mais próximo. Não quebra asteroides.",
  field: "Eletrocuta todos os piratas em volta do hardpoint, em qualquer direção.",
  laser: "Corta asteroides, a começar pelo que vem na sua direção. É fraco contra piratas.",
  plasma: "Um jato curto que queima todos os piratas dentro do cone.",
  flak: "Lança uma granada que fere o bando inteiro e também racha asteroides.",
  harpoon: "Fisga uma nave, que perde o motor e vai ficando para trás. Só mira em naves.",
  plating: "Mais casco, já consertado, e menos estrago de asteroides e drones.",
  shield: "Apanha no lugar do casco e se refaz na calmaria. Não barra quem já subiu a bordo.",
  pilot: "Desvia de asteroides e chega antes: menos piratas, mas também menos sucata.",
  front_pod: "Mais dois hardpoints, nas diagonais da frente.",
  rear_pod: "Mais dois hardpoints, nas diagonais de trás.",
  afterburner: "Uma arrancada que os piratas não acompanham. Quem se perde não deixa sucata.",
  debris: "Despeja entulho pela popa e atordoa quem passar por ele.",
  open: "Os piratas vêm por trás.",
  belt: "Asteroides no caminho, e piratas pela frente e pelos lados.",
  pirate: "Bandos grandes, de qualquer direção.",
  destination: "Perseguição por trás, e um Cruzador que precisa ser destruído.",
  station: "Sem piratas. O único lugar que conserta o casco.",
};

/** For a button too small for the whole name. */
export const SHORT: Record<DefenceId | HardpointId, string> = {
  autocannon: "Canhão",
  field: "Campo",
  laser: "Laser",
  plasma: "Plasma",
  flak: "Frag.",
  harpoon: "Arpão",
  bow: "Proa",
  stern: "Popa",
  port_fore: "BB",
  port_aft: "BB",
  starboard_fore: "EB",
  starboard_aft: "EB",
  front_pod_port: "Casulo",
  front_pod_starboard: "Casulo",
  rear_pod_port: "Casulo",
  rear_pod_starboard: "Casulo",
};

export const REFUSALS: Record<Refusal, string> = {
  scrap: "Falta sucata.",
  locked: "Essa defesa ainda não foi liberada.",
  no_hardpoint: "Esse hardpoint vem com um casulo: veja o botão Nave.",
  empty: "Não há defesa nesse hardpoint.",
  same: "Essa defesa já está montada aí.",
  top_level: "Já está no nível máximo.",
  in_flight: "Só dá para mover defesas no portal, antes de partir.",
  no_station: "Só a Estação faz reparos.",
  intact: "O casco está inteiro.",
  over: "A viagem acabou.",
};

export const HINTS = {
  choose: "Escolha uma defesa na barra. O autocanhão é um bom começo.",
  place: "Cada hardpoint só atira para o seu lado. Monte-a num que aponte para a faixa vermelha.",
  depart: "Monte o que a sucata permitir e parta: as defesas atiram sozinhas.",
  spend: "Piratas rendem sucata. Gaste em pleno voo, e pause se quiser pensar.",
  ability: "Muita gente na sua cola? Use uma habilidade.",
  move: "No portal, mover é de graça: escolha uma defesa montada e vire-a para o novo ataque.",
  rocks: "Asteroides à frente. Quebre com o laser, desvie com o Piloto ou aguente com a Carenagem.",
  saboteur: "Um pirata a bordo desliga a defesa em que está. As outras podem derrubá-lo.",
};
