// What a hidden tab says.

export const alertText = {
  hatched: { title: "🐣 Um ovo chocou!", body: "Volte para conhecer o filhote." },
  invited: (friend: string, room: string) => ({ title: `🎮 ${friend} chamou você`, body: room }),
  turn: (room: string) => ({ title: "⚔️ Turno novo na sua sala", body: room }),
  trade: (room: string) => ({ title: "🔁 Uma troca espera por você", body: room }),
};
