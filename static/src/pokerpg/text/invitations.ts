// What other screens say about rooms.

export const invitationText = {
  label: "Convite para uma sala",
  calls: "chamou você para jogar",
  accept: "Entrar",
  decline: "Agora não",
};

export const loanText = {
  title: (code: string) => `Esta jornada está na sala ${code}`,
  text: "Enquanto estiver emprestada, ela só joga por lá. Sair no meio de uma luta conta como desistir.",
  back: "Voltar para a sala",
  leave: "Sair da sala e jogar aqui",
};
