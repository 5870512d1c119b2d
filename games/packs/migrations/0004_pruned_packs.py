import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("packs", "0003_workflow")]

    operations = [
        migrations.AddField(
            model_name="pack",
            name="pruned_against",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="packs.pack",
            ),
        ),
    ]
