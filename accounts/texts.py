"""What accounts say to staff and operators."""

ADMIN_LINK = """Administração: {link}
  (o link vale uma vez, por {minutes} minutos; o comando `admin_link` gera outro)"""
LINK_SPENT = "Este link já foi usado ou expirou. Gere outro com o comando admin_link."
NO_OWNER = "Nenhum superusuário está ativo; crie um com o comando `createsuperuser`."
