import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scoring.models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0009_swap_boxes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(default=scoring.models.new_key, max_length=32, unique=True),
                ),
                ("visitor", models.CharField(db_index=True, max_length=32)),
                ("name", models.CharField(blank=True, max_length=40)),
                ("compressed", models.BinaryField()),
                ("made_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="imported_in",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="source_place",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.CreateModel(
            name="Source",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=40)),
                ("mapping", models.JSONField(default=dict)),
                ("imported_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sources",
                        to="scoring.table",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="source",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="games",
                to="scoring.source",
            ),
        ),
    ]
