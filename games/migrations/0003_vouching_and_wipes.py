import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def note_who_has_read(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    readers = apps.get_model('games', 'BookReader').objects.using(schema_editor.connection.alias)
    readers.filter(is_approved=True).exclude(book__sealed='').update(has_read=True)


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0002_epoch_is_a_key'),
    ]

    operations = [
        migrations.AddField(
            model_name='bookreader',
            name='device',
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name='bookreader',
            name='has_read',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='bookreader',
            name='is_asking',
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name='bookreader',
            name='is_disowned',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='bookreader',
            name='must_check',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='bookreader',
            name='seen_at',
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name='BookWipe',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('sealed', models.TextField()),
                ('is_exposed', models.BooleanField(default=False)),
                ('wiped_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('book', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='wipes', to='games.signalbook')),
                ('old_readers', models.ManyToManyField(related_name='wipes', to='games.bookreader')),
                ('wiped_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='games.bookreader')),
            ],
        ),
        migrations.RunPython(note_who_has_read, migrations.RunPython.noop),
    ]
