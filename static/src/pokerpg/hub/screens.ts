// The screens outside a journey, by the first part of their address. Each is fetched when opened.
import type { ComponentType } from "preact";
import { RequestsDot } from "../account/Badges";
import { NewsDot } from "../news/NewsDot";
import type { IconName } from "../parts/Icon";
import { hubText } from "../text/hub";

export interface HubProps {
  /** What follows the screen's own part of the address. */
  parts: string[];
}

export interface HubScreen {
  title: string;
  icon: IconName;
  /** The scenery behind its title. */
  biome: string;
  /** Reached by a link only, with no shortcut in the bar. */
  isUnlisted?: boolean;
  /** Drawn after the title in its shortcut. */
  Badge?: ComponentType;
  load: () => Promise<ComponentType<HubProps>>;
}

export const HUB_SCREENS: Record<string, HubScreen> = {
  salas: {
    title: hubText.rooms,
    icon: "people",
    biome: "city",
    load: async () => (await import("../rooms/RoomsScreen")).RoomsScreen,
  },
  pokedex: {
    title: hubText.pokedex,
    icon: "book",
    biome: "meadow",
    load: async () => (await import("../career/PokedexScreen")).PokedexScreen,
  },
  conquistas: {
    title: hubText.achievements,
    icon: "medal",
    biome: "mountain",
    load: async () => (await import("../career/AchievementsScreen")).AchievementsScreen,
  },
  carreira: {
    title: hubText.career,
    icon: "trophy",
    biome: "lake",
    load: async () => (await import("../career/CareerScreen")).CareerScreen,
  },
  arena: {
    title: hubText.arena,
    icon: "crown",
    biome: "volcano",
    load: async () => (await import("../bosses/ArenaScreen")).ArenaScreen,
  },
  desafio: {
    title: hubText.daily,
    icon: "calendar",
    biome: "desert",
    load: async () => (await import("../ranking/DailyScreen")).DailyScreen,
  },
  ranking: {
    title: hubText.ranking,
    icon: "podium",
    biome: "ice",
    load: async () => (await import("../ranking/RankingScreen")).RankingScreen,
  },
  historico: {
    title: hubText.history,
    icon: "clock",
    biome: "ruins",
    load: async () => (await import("../history/HistoryScreen")).HistoryScreen,
  },
  taxas: {
    title: hubText.rates,
    icon: "dice",
    biome: "cave",
    load: async () => (await import("../rates/RatesScreen")).RatesScreen,
  },
  novidades: {
    title: hubText.news,
    icon: "bell",
    biome: "beach",
    Badge: NewsDot,
    load: async () => (await import("../news/NewsScreen")).NewsScreen,
  },
  testes: {
    title: hubText.testPanel,
    icon: "flask",
    biome: "power_plant",
    // The server gives that tab to testers only.
    isUnlisted: !document.getElementById("test-channel"),
    load: async () => (await import("../testing/TestPanel")).TestPanel,
  },
  ajustes: {
    title: hubText.settings,
    icon: "sliders",
    biome: "power_plant",
    load: async () => (await import("../settings/SettingsScreen")).SettingsScreen,
  },
  offline: {
    title: hubText.offline,
    icon: "download",
    biome: "sea",
    isUnlisted: true,
    load: async () => (await import("../offline/screens/OfflineSettings")).OfflineSettings,
  },
  perfil: {
    title: hubText.profile,
    icon: "person",
    biome: "sanctuary",
    isUnlisted: true,
    load: async () => (await import("../ranking/ProfileScreen")).ProfileScreen,
  },
  batalha: {
    title: hubText.sharedBattle,
    icon: "play",
    biome: "ruins",
    isUnlisted: true,
    load: async () => (await import("../history/SharedBattleScreen")).SharedBattleScreen,
  },
  conta: {
    title: hubText.account,
    icon: "person",
    biome: "forest",
    Badge: RequestsDot,
    load: async () => (await import("../account/AccountScreen")).AccountScreen,
  },
};
