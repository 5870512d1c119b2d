maps:
  arena-do-tostao:
    name: Arena do Tostão
    chapter: cidade-das-arenas
    text: Areia, suor e, vindo de algum canto, cheiro de sopa.
    inside: vila-tostao
    mood: indoors
    biome: city
    rows: |
      #########################
      #########################
      ######____ppppp_#########
      ####______ppppp__########
      ####______ppppp___#######
      ###_____++++s++++___#####
      ###_____sssss__s______###
      ###____sssssssssss______#
      ###____ssssssssssss_____#
      ###___sssssssssssss_____#
      ###___sssssssssssss_____#
      ###___sssssssssssss_____#
      ##_____ssssssssséss_____#
      ##__ú___sssésssss_______#
      ##___ó____éRRR__________#
      ##_____++++RRR++++___####
      ###_______íRRRí___#######
      ####_______RRR___########
      #########__RRR_##########
      ############R############
    props: [
      "arena_ring 10,9", "banner 15,2", "banner 9,2", "bench 17,16", "bench 2,11", "bench 20,8",
      "bench 21,11", "bench 3,8", "bench 6,16", "bunting 15,7", "bunting 7,7", "cage 17,4",
      "cage 18,5", "cage 6,5", "cage 7,4", "footprints 15,6", "footprints 18,8",
      "footprints 18,9", "footprints 9,13", "great_cage 19,5", "torch 10,2", "torch 14,2",
      "weapon_rack 16,17",
    ]
    objects:
      porta: {door: vila-tostao.arena, at: "12,19"}
      comendador: {character: comendador, at: "13,16"}
      trovoada: {character: trovoada, at: "12,9"}
      dalva: {character: dalva, at: "14,8"}
      belmiro: {character: belmiro, at: "8,10"}
      caderneta: {decoration: desk, at: "20,14", label: Mesa do juiz, talk: caderneta}
      alcapao:
        at: "12,3"
        look: trapdoor
        variants:
          - {when: quest arenas >= porao, door: porao-da-fonte.escada}
          - {door: , talk: "> Trancado. Por baixo, alguma coisa range, dá a volta e range de novo."}
      achados: {chest: "xattack, superpotion", at: "2,9"}
