# Who returns from chapter to chapter, and what the player carries through them all.
characters:
  pichu: {name: Pichu, look: pichu, title: Vigia por conta própria}
  lairon: {name: Cabo Lairon, look: lairon, title: Guarda do portão norte, faction: forja}
  orvalina: {name: Dona Orvalina, look: meganium, title: A mais velha de Pedralume}
  cipo: {name: Cipó, look: leavanny, title: Costureira de feridos, faction: mata}
  fuligem: {name: Fuligem, look: murkrow, title: Mascate de lembranças, faction: breu}
  bigorna: {name: Marechala Bigorna, look: aggron, title: Comandante da Forja, faction: forja}
  viuva: {name: A Viúva, look: mismagius, title: Zeladora dos mortos, faction: breu}
  tiburcio:
    name: Tibúrcio
    title: Vaqueiro sem gado
    person: {skin: brown, hair_colour: grey, face: beard, clothes: vest, colour: brown, hat: leather}
  iara:
    name: Iara
    title: Filha de Tibúrcio
    person: {skin: brown, hair: braids, clothes: cape, colour: teal}
  bento:
    name: Bento
    title: Nove anos, quase dez
    person: {age: child, skin: dark, hair: curly, colour: yellow}
  garca:
    name: Mestra Garça
    title: Engenheira da represa
    person: {skin: pale, hair: bun, hair_colour: white, clothes: coat, colour: white, hat: goggles}
  regente:
    name: Dom Anselmo
    title: Regente
    person: {age: elder, hair_colour: grey, face: glasses, clothes: robe, colour: purple, hat: crown}
key_items:
  gota:
    name: A Gota
    text: A última da Fonte de Pedralume. Não seca, não escorre e parece prestar atenção.
    icon: waterstone
