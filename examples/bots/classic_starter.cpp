// A bot to start from in Classic. It chases the nearest enemy, and fires unless it faces its base.
//   g++ -O2 -o classic_starter examples/bots/classic_starter.cpp
//   ./tank-battle bot ./classic_starter datas/stages/01-boot-camp.txt --watch
// The protocol is in docs/bots.md. To debug, print to cerr.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

struct Tank { int x, y, speed_x, speed_y, aim; };
struct Box { int left, top, right, bottom; };
const int TILE = 24;  // Pixels. A tank is two tiles wide.
const int WAYS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
map<pair<int, int>, string> tiles;  // By column and row.
Box base;

// Whether steel or water lies just ahead. A brick does not count, since a shot removes it.
bool is_blocked(Tank me, int way) {
    int column = (me.x + TILE / 2) / TILE + WAYS[way][0], row = (me.y + TILE / 2) / TILE + WAYS[way][1];
    for (int x : {column - 1, column})
        for (int y : {row - 1, row})
            if (tiles[{x, y}] == "steel" || tiles[{x, y}] == "water") return true;
    return false;
}

// Whether a shot this way could hit the base, or the wall round it.
bool faces_base(Tank me, int way) {
    int dx = (base.left + base.right) / 2 - me.x, dy = (base.top + base.bottom) / 2 - me.y;
    int ahead = dx * WAYS[way][0] + dy * WAYS[way][1], aside = dx * WAYS[way][1] - dy * WAYS[way][0];
    return ahead > 0 && abs(aside) <= 2 * TILE;
}

// The answer for one tick.
string decide(int tick, Tank me, const vector<Tank>& enemies, bool can_fire) {
    auto distance = [&](Tank it) { return abs(it.x - me.x) + abs(it.y - me.y); };
    Tank enemy = enemies[0];
    for (Tank it : enemies) if (distance(it) < distance(enemy)) enemy = it;
    cout << "line " << me.x << ' ' << me.y << ' ' << enemy.x << ' ' << enemy.y << " red\n";
    int dx = enemy.x - me.x, dy = enemy.y - me.y;
    int across = dx > 0 ? 0 : 2, down = dy > 0 ? 1 : 3;
    int shorter = abs(dx) < abs(dy) ? across : down, longer = abs(dx) < abs(dy) ? down : across;
    // It closes the shorter gap, which brings it in line with the enemy, and then turns to face it.
    int way = min(abs(dx), abs(dy)) < TILE / 2 ? longer : shorter;
    // When it is blocked, it tries the four ways in turn.
    if (is_blocked(me, way)) way = tick / 25 % 4;
    bool fires = can_fire && way == me.aim / 1024 && !faces_base(me, way);
    return to_string(WAYS[way][0]) + " " + to_string(WAYS[way][1]) + (fires ? " fire" : "");
}

int main() {
    ios::sync_with_stdio(false);
    int tick = 0, id = 0, column = 0, row = 0;
    bool is_alive = false, can_fire = false;
    Tank me{}, tank{};
    vector<Tank> enemies;
    for (string keyword, rest; cin >> keyword; getline(cin, rest)) {
        if (keyword == "tick") { cin >> tick; is_alive = false; enemies.clear(); }
        else if (keyword == "base") cin >> base.left >> base.top >> base.right >> base.bottom;
        else if (keyword == "tile") { cin >> column >> row; cin >> tiles[{column, row}]; }
        else if (keyword == "gun") cin >> can_fire;
        else if (keyword == "me" || keyword == "enemy") {
            cin >> id >> tank.x >> tank.y >> tank.speed_x >> tank.speed_y >> tank.aim;
            if (keyword == "me") { me = tank; is_alive = true; }
            else enemies.push_back(tank);
        }
        else if (keyword == "go") {
            string answer = is_alive && !enemies.empty() ? decide(tick, me, enemies, can_fire) : "0 0";
            cout << tick << ' ' << answer << endl;  // endl flushes, or the game would wait in vain.
        }
    }
}
