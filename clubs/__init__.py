from clubs.moved import MOVED
from games.moved import keep_old_paths

keep_old_paths(MOVED)
