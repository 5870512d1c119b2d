// The screens outside a journey, by the first part of their address. Each is fetched when opened.
import type { ComponentType } from "preact";
import { NewsDot } from "../news/NewsDot";
import { hubText } from "../text/hub";

export interface HubProps {
  /** What follows the screen's own part of the address. */
  parts: string[];
}

export interface HubScreen {
  title: string;
  /** Reached by a link only, with no shortcut in the bar. */
  isUnlisted?: boolean;
  /** Drawn after the title in its shortcut. */
  Badge?: ComponentType;
  load: () => Promise<ComponentType<HubProps>>;
}

export const HUB_SCREENS: Record<string, HubScreen> = {
  salas: {
    title: hubText.rooms,
    load: async () => (await import("../rooms/RoomsScreen")).RoomsScreen,
  },
  pokedex: {
    title: hubText.pokedex,
    load: async () => (await import("../career/PokedexScreen")).PokedexScreen,
  },
  conquistas: {
    title: hubText.achievements,
    load: async () => (await import("../career/AchievementsScreen")).AchievementsScreen,
  },
  carreira: {
    title: hubText.career,
    load: async () => (await import("../career/CareerScreen")).CareerScreen,
  },
  arena: {
    title: hubText.arena,
    load: async () => (await import("../bosses/ArenaScreen")).ArenaScreen,
  },
  desafio: {
    title: hubText.daily,
    load: async () => (await import("../ranking/DailyScreen")).DailyScreen,
  },
  ranking: {
    title: hubText.ranking,
    load: async () => (await import("../ranking/RankingScreen")).RankingScreen,
  },
  historico: {
    title: hubText.history,
    load: async () => (await import("../history/HistoryScreen")).HistoryScreen,
  },
  taxas: {
    title: hubText.rates,
    load: async () => (await import("../rates/RatesScreen")).RatesScreen,
  },
  novidades: {
    title: hubText.news,
    Badge: NewsDot,
    load: async () => (await import("../news/NewsScreen")).NewsScreen,
  },
  testes: {
    title: hubText.testPanel,
    // The server gives that tab to testers only.
    isUnlisted: !document.getElementById("test-channel"),
    load: async () => (await import("../testing/TestPanel")).TestPanel,
  },
  ajustes: {
    title: hubText.settings,
    load: async () => (await import("../settings/SettingsScreen")).SettingsScreen,
  },
  offline: {
    title: hubText.offline,
    isUnlisted: true,
    load: async () => (await import("../offline/screens/OfflineSettings")).OfflineSettings,
  },
  perfil: {
    title: hubText.profile,
    isUnlisted: true,
    load: async () => (await import("../ranking/ProfileScreen")).ProfileScreen,
  },
  batalha: {
    title: hubText.sharedBattle,
    isUnlisted: true,
    load: async () => (await import("../history/SharedBattleScreen")).SharedBattleScreen,
  },
  conta: {
    title: hubText.account,
    load: async () => (await import("../account/AccountScreen")).AccountScreen,
  },
};
