from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scoring", "0002_game_uid")]

    operations = [migrations.AddField("table", "restored_at", models.DateTimeField(null=True))]
