factions:
  forja:
    name: A Forja
    text: Gente de pedra, ferro e brasa. Quer a água guardada, medida e posta em tratado.
    types: [steel, rock, fire]
  mata:
    name: A Mata
    text: Gente que brota, zumbe e encanta. Quer a água solta e os humanos bem longe dela.
    types: [grass, bug, fairy]
  breu:
    name: O Breu
    text: Gente de velório e de madrugada. Acha que tem dor que só o silêncio cura.
    types: [ghost, dark, poison]
