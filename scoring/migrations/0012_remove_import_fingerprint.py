from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("scoring", "0011_imports_become_sources")]

    operations = [migrations.RemoveField(model_name="game", name="import_fingerprint")]
