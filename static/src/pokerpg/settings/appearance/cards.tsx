// The settings of theme, sprites and font. Every option shows what it would look like.
import { type SpriteStyle, styledUrl } from "../../parts/Sprite";
import { prefersStillness } from "../../playback/pace";
import { appearanceText as text } from "../../text/appearance";
import { Choice, SettingsCard } from "../parts";
import { FANCY_FONTS, prefer, preferences, READABLE_FONTS, THEMES } from "../preferences";
import "./cards.css";

const STYLES: SpriteStyle[] = ["classic", "home", "animated"];
const MODEL = { species: "pikachu", is_shiny: false };
const FONT_GROUPS = [
  { label: text.readable, fonts: READABLE_FONTS },
  { label: text.fancy, fonts: FANCY_FONTS },
];

export function ThemeSettings() {
  return (
    <SettingsCard title={text.theme}>
      <Choice
        label={text.theme}
        isLabelHidden
        options={THEMES}
        chosen={preferences.theme.value}
        onChoose={(theme) => prefer("theme", theme)}
      >
        {(theme) => (
          <>
            <span class="theme-sample" data-sample={theme} />
            {text.themes[theme]}
          </>
        )}
      </Choice>
      <p class="soft">{text.themeAbout}</p>
    </SettingsCard>
  );
}

export function SpriteSettings() {
  const chosen = preferences.spriteStyle.value;
  const isStill = prefersStillness();
  const shown = (style: SpriteStyle) => (isStill && style === "animated" ? "classic" : style);
  return (
    <SettingsCard title={text.sprites}>
      <Choice
        label={text.sprites}
        isLabelHidden
        options={STYLES}
        chosen={chosen}
        onChoose={(style) => prefer("spriteStyle", style)}
      >
        {(style) => (
          <>
            <img class="sprite-sample" src={styledUrl(MODEL, "front", shown(style))} alt="" />
            {text.styles[style]}
          </>
        )}
      </Choice>
      <p class="soft">
        {text.stylesAbout[chosen]} {shown(chosen) !== chosen && text.spritesKeptStill}{" "}
        {chosen !== "classic" && text.spritesFallBack}
      </p>
    </SettingsCard>
  );
}

export function FontSettings() {
  return (
    <SettingsCard title={text.font}>
      {FONT_GROUPS.map(({ label, fonts }) => (
        <Choice
          key={label}
          label={label}
          class="font-samples"
          options={fonts}
          chosen={preferences.font.value}
          onChoose={(font) => prefer("font", font)}
        >
          {(font) => (
            <span class="font-sample" data-font={font}>
              <strong class="font-name">{text.fonts[font][0]}</strong>
              <span aria-hidden="true">{text.fontSample}</span>
              <small class="soft">{text.fonts[font][1]}</small>
            </span>
          )}
        </Choice>
      ))}
    </SettingsCard>
  );
}
