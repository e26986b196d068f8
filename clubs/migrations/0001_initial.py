import clubs.alphabet
import clubs.models.links
import clubs.models.users
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Appearance',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seat', models.PositiveSmallIntegerField()),
                ('is_substitute', models.BooleanField(default=False)),
            ],
            options={
                'ordering': ['seat'],
            },
        ),
        migrations.CreateModel(
            name='Attendance',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('can_come', models.BooleanField(blank=True, null=True)),
                ('is_present', models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name='Club',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=80)),
                ('slug', models.SlugField(unique=True)),
                ('time_zone', models.CharField(default='Europe/London', max_length=64)),
                ('has_public_standings', models.BooleanField(default=False)),
                ('is_demo', models.BooleanField(default=False)),
            ],
            options={
                'ordering': [clubs.alphabet.Alphabetical('name'), 'pk'],
            },
        ),
        migrations.CreateModel(
            name='Division',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=40)),
                ('level', models.PositiveSmallIntegerField(default=0)),
            ],
            options={
                'ordering': ['level'],
            },
        ),
        migrations.CreateModel(
            name='Feed',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('scope', models.CharField(choices=[('player', 'Player'), ('team', 'Team'), ('club', 'Club')], max_length=6)),
                ('token', models.CharField(default=clubs.models.links.new_token, max_length=24, unique=True)),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField(default=1)),
                ('is_playoff', models.BooleanField(default=False)),
                ('stage', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('slot', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('stands_as_played', models.BooleanField(default=False)),
                ('starts_at', models.DateTimeField(db_index=True)),
                ('postponed_from', models.DateTimeField(blank=True, null=True)),
                ('rules', models.JSONField(blank=True, null=True)),
            ],
            options={
                'ordering': ['starts_at', 'pk'],
            },
        ),
        migrations.CreateModel(
            name='Milestone',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.SlugField(unique=True)),
            ],
        ),
        migrations.CreateModel(
            name='Night',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('starts_at', models.DateTimeField()),
                ('is_extra', models.BooleanField(default=False)),
            ],
            options={
                'ordering': ['starts_at'],
            },
        ),
        migrations.CreateModel(
            name='Objection',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('source', models.CharField(choices=[('live', 'played live'), ('form', 'entered'), ('scorekeeper', 'kept at the table'), ('file', 'imported'), ('withdrawal', 'awarded on a withdrawal')], max_length=12)),
                ('rival', models.JSONField(blank=True, null=True)),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('email', models.EmailField(blank=True, max_length=254)),
                ('role', models.CharField(choices=[('owner', 'Owner'), ('organiser', 'Organiser'), ('member', 'Member'), ('guest', 'Guest')], default='member', max_length=10)),
                ('wants_reminders', models.BooleanField(default=True)),
                ('left_at', models.DateTimeField(blank=True, null=True)),
                ('is_erased', models.BooleanField(default=False)),
            ],
            options={
                'ordering': [clubs.alphabet.Alphabetical('name'), 'pk'],
            },
        ),
        migrations.CreateModel(
            name='PlayerRating',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('history', models.JSONField()),
                ('shown', models.IntegerField()),
                ('played', models.PositiveIntegerField()),
                ('last_played_at', models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name='Reminder',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('occasion', models.CharField(max_length=80)),
                ('sent_at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name='Result',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('scores', models.JSONField()),
                ('outcomes', models.JSONField(default=list)),
                ('first_dealer', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('home_forfeited', models.BooleanField(default=False)),
                ('away_forfeited', models.BooleanField(default=False)),
                ('conceded_by', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('stopped_early', models.BooleanField(default=False)),
                ('abandoned', models.BooleanField(default=False)),
                ('no_shows', models.JSONField(default=list)),
                ('bot_seats', models.JSONField(default=list)),
                ('source', models.CharField(choices=[('live', 'played live'), ('form', 'entered'), ('scorekeeper', 'kept at the table'), ('file', 'imported'), ('withdrawal', 'awarded on a withdrawal')], max_length=12)),
                ('status', models.CharField(choices=[('confirmed', 'Confirmed'), ('provisional', 'Provisional'), ('referred', 'With the organiser'), ('disputed', 'Disputed'), ('abandoned', 'Abandoned')], default='confirmed', max_length=12)),
                ('is_ruling', models.BooleanField(default=False)),
                ('entered_at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name='Round',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField(default=1)),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Scorecard',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('first_dealer', models.PositiveSmallIntegerField(default=0)),
                ('outcomes', models.JSONField(default=list)),
                ('version', models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='Season',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=80)),
                ('rules', models.JSONField(default=dict)),
                ('table_options', models.JSONField(default=dict)),
                ('scoring', models.JSONField(default=dict)),
                ('team_size', models.PositiveSmallIntegerField(default=1)),
                ('meetings', models.PositiveSmallIntegerField(default=1)),
                ('rounds_per_night', models.PositiveSmallIntegerField(default=1)),
                ('weeks_apart', models.PositiveSmallIntegerField(default=1)),
                ('skipped_dates', models.JSONField(default=list)),
                ('table_size', models.PositiveSmallIntegerField(default=6)),
                ('playoff_places', models.PositiveSmallIntegerField(default=0)),
                ('promotion_places', models.PositiveSmallIntegerField(default=2)),
                ('closed_at', models.DateTimeField(blank=True, null=True)),
                ('revision', models.PositiveIntegerField(default=0)),
            ],
            options={
                'ordering': ['-pk'],
            },
        ),
        migrations.CreateModel(
            name='Team',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
            ],
            options={
                'ordering': [clubs.alphabet.Alphabetical('name'), 'pk'],
            },
        ),
        migrations.CreateModel(
            name='User',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('password', models.CharField(max_length=128, verbose_name='password')),
                ('last_login', models.DateTimeField(blank=True, null=True, verbose_name='last login')),
                ('username', models.CharField(max_length=60, unique=True)),
                ('name', models.CharField(max_length=60)),
                ('email', models.EmailField(blank=True, max_length=254)),
                ('is_host', models.BooleanField(default=False)),
                ('is_guest', models.BooleanField(default=False)),
                ('joined_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('credential', models.CharField(default=clubs.models.users.new_credential, max_length=32)),
                ('session_epoch', models.PositiveIntegerField(default=0)),
            ],
            options={
                'constraints': [models.UniqueConstraint(django.db.models.functions.text.Lower('username'), name='username_in_any_case')],
            },
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('withdrawn_at', models.DateTimeField(blank=True, null=True)),
                ('is_annulled', models.BooleanField(default=False)),
                ('tie_order', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('seed', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('final_rank', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('honour', models.CharField(blank=True, choices=[('champion', 'Champion'), ('runner_up', 'Runner-up')], max_length=10)),
                ('division', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='clubs.division')),
            ],
        ),
        migrations.CreateModel(
            name='Deduction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('points', models.PositiveSmallIntegerField()),
                ('reason', models.CharField(max_length=200)),
                ('made_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='deductions', to='clubs.entry')),
            ],
            options={
                'ordering': ['made_at', 'pk'],
            },
        ),
        migrations.CreateModel(
            name='Ladder',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game_key', models.CharField(max_length=20)),
                ('stale_from', models.DateTimeField(blank=True, null=True)),
                ('revision', models.PositiveIntegerField(default=0)),
                ('queued_at', models.DateTimeField(blank=True, null=True)),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='ladders', to='clubs.club')),
            ],
        ),
        migrations.CreateModel(
            name='League',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=80)),
                ('game_key', models.CharField(choices=[('loser', 'Loser'), ('loo', 'Five-card Loo')], max_length=20)),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='leagues', to='clubs.club')),
            ],
            options={
                'ordering': [clubs.alphabet.Alphabetical('name'), 'pk'],
            },
        ),
        migrations.CreateModel(
            name='Link',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('purpose', models.CharField(choices=[('personal', 'Personal'), ('handover', 'Handover'), ('reset', 'Reset'), ('console', 'Console'), ('first_host', 'First Host')], max_length=10)),
                ('token', models.CharField(default=clubs.models.links.new_token, max_length=24, unique=True)),
                ('code', models.CharField(default=clubs.models.links.new_code, max_length=9, unique=True)),
                ('issued_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('expires_at', models.DateTimeField(blank=True, null=True)),
                ('mailed_at', models.DateTimeField(blank=True, null=True)),
                ('used_at', models.DateTimeField(blank=True, null=True)),
                ('user', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='links', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='LogLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('action', models.CharField(choices=[('ended', 'gave the result of {match}'), ('entered', 'entered the result of {match}'), ('confirmed', 'confirmed the result of {match}'), ('disputed', 'disputed the result of {match}'), ('corrected', 'corrected the result of {match}'), ('settled', 'settled the result of {match}'), ('struck_out', 'struck out the result of {match}'), ('line_up', 'corrected who played in {match}'), ('deducted', 'deducted {points} from {entry}'), ('restored', 'gave {points} back to {entry}'), ('withdrew', 'withdrew {entry}'), ('reinstated', 'reinstated {entry}'), ('let_stand', 'let {match} stand as it was played')], max_length=12)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('points', models.IntegerField(default=0)),
                ('sides', models.JSONField(default=list)),
                ('before', models.JSONField(blank=True, null=True)),
                ('after', models.JSONField(blank=True, null=True)),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='log', to='clubs.club')),
                ('entry', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='clubs.entry')),
            ],
            options={
                'ordering': ['-pk'],
            },
        ),
    ]
