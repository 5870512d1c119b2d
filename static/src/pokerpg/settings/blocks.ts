// The blocks of the settings screen, in order. Each is a component in a `SettingsCard`.
import type { ComponentType } from "preact";
import { AdSettings } from "../ads/doors";
import { NotificationSettings } from "../notifications/NotificationSettings";
import { MotionSettings } from "../playback/MotionSettings";
import { SoundSettings } from "../sound/SoundSettings";
import { FontSettings, SpriteSettings, ThemeSettings } from "./appearance/cards";
import { OfflineLink, PrivacySettings, TestPanelLink } from "./doors";

export const BLOCKS: ComponentType[] = [
  // How the game looks, sounds and plays.
  SoundSettings,
  MotionSettings,
  ThemeSettings,
  SpriteSettings,
  FontSettings,
  // This device and this player.
  NotificationSettings,
  OfflineLink,
  PrivacySettings,
  AdSettings,
  TestPanelLink,
];
