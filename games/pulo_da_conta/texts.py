"""What staff read when a tuning is refused."""

OUT_OF_BOUNDS = "Use um valor de {low} a {high}."
BAD_HEIGHT = (
    "O pulo precisa passar de dois andares sem chegar ao terceiro. Com essa distância entre "
    "andares, use de {low} a {high} px."
)
SLIPPERY = (
    "Uma criança erraria o meio da plataforma por até {miss:.0f} px, e a folga é de "
    "{leeway:.0f} px. Aumente a frenagem, ou diminua a velocidade ou a aceleração."
)
TOO_SLOW = (
    "Uma criança leva {needed:.0f} ms para reagir e chegar à plataforma mais distante, mas o pulo "
    "dura {has:.0f} ms. Aumente a velocidade, a aceleração ou a altura do pulo, ou diminua a "
    "gravidade."
)
NOT_POSITIVE = "Comece em 1 ou mais: toda resposta precisa ser positiva."
NO_VARIETY = "Precisa ser maior que o menor número, para as contas variarem."
