import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('clubs', '0005_draws_and_events'),
        ('games', '0003_vouching_and_wipes'),
    ]

    operations = [
        migrations.CreateModel(
            name='Partnership',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('book', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='games.signalbook')),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='partnerships', to='clubs.club')),
                ('players', models.ManyToManyField(related_name='partnerships', to='clubs.player')),
            ],
        ),
    ]
