from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0008_rationed_request"),
    ]

    operations = [
        migrations.AlterField(
            model_name="change",
            name="kind",
            field=models.CharField(
                choices=[
                    ("start-game", "Start Game"),
                    ("enter-round", "Enter Round"),
                    ("correct-round", "Correct Round"),
                    ("delete-round", "Delete Round"),
                    ("cancel-round", "Cancel Round"),
                    ("swap-boxes", "Swap Boxes"),
                    ("arrive", "Arrive"),
                    ("leave", "Leave"),
                    ("return", "Return"),
                    ("edit-player", "Edit Player"),
                    ("reseat", "Reseat"),
                    ("choose-dealer", "Choose Dealer"),
                    ("change-scoring", "Change Scoring"),
                    ("end-game", "End Game"),
                    ("set-house-rules", "Set House Rules"),
                    ("resume-game", "Resume Game"),
                    ("undo", "Undo"),
                    ("redo", "Redo"),
                    ("name-table", "Name Table"),
                    ("delete-game", "Delete Game"),
                    ("merge-players", "Merge Players"),
                    ("date-game", "Date Game"),
                    ("import", "Import"),
                    ("take-back-import", "Take Back Import"),
                    ("replace-link", "Replace Link"),
                    ("delete-table", "Delete Table"),
                    ("restore-table", "Restore Table"),
                    ("restore-backup", "Restore Backup"),
                ],
                max_length=40,
            ),
        ),
    ]
