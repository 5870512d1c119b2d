from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("journeys", "0007_tests_and_declined_packs")]

    operations = [
        migrations.AddField(
            model_name="journey",
            name="pruned_revision",
            field=models.PositiveIntegerField(null=True, verbose_name="revisão da última poda"),
        ),
    ]
