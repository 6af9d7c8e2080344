// A bot to start from. It drives towards the nearest enemy, and fires when no wall is in the way.
//   g++ -O2 -o starter examples/bots/starter.cpp
//   ./tank-battle bot ./starter datas/levels/01-first-shot.txt --watch
// The protocol is in docs/bots.md. To debug, print to cerr.
#include <cmath>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

struct Tank { int x, y, speed_x, speed_y; };
struct Wall { int left, top, right, bottom; };
const double BULLET_SPEED = 340;  // Pixels a second.
const double TURN = 2 * acos(-1.0);
const int WAYS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
map<int, Wall> walls;

// Whether a bullet can fly from x, y by dx, dy. Tries a point every 12 pixels.
bool is_clear(double x, double y, double dx, double dy) {
    int steps = int(hypot(dx, dy) / 12) + 1;
    for (int step = 0; step < steps; step++) {
        double px = x + dx * step / steps, py = y + dy * step / steps;
        for (const auto& entry : walls) {
            const Wall& w = entry.second;
            if (w.left - 8 < px && px < w.right + 8 && w.top - 8 < py && py < w.bottom + 8) return false;
        }
    }
    return true;
}

// The answer for one tick.
string decide(int tick, Tank me, const vector<Tank>& enemies, bool can_fire) {
    auto distance = [&](Tank it) { return hypot(it.x - me.x, it.y - me.y); };
    Tank enemy = enemies[0];
    for (Tank it : enemies) if (distance(it) < distance(enemy)) enemy = it;
    cout << "line " << me.x << ' ' << me.y << ' ' << enemy.x << ' ' << enemy.y << " red\n";
    // Aim at where the enemy will be when the bullet gets there.
    double seconds = distance(enemy) / BULLET_SPEED;
    double dx = enemy.x + enemy.speed_x * seconds - me.x, dy = enemy.y + enemy.speed_y * seconds - me.y;
    int way = (lround(atan2(dy, dx) / TURN * 4) + 4) % 4;
    // When it is stuck, and for one second in three, it tries the four ways in turn.
    if ((me.speed_x == 0 && me.speed_y == 0) || tick / 50 % 3 == 2) way = tick / 50 % 4;
    string answer = to_string(WAYS[way][0]) + " " + to_string(WAYS[way][1]);
    if (can_fire && tick % 25 == 0 && is_clear(me.x, me.y, dx, dy))
        answer += " fire " + to_string(lround(atan2(dy, dx) / TURN * 4096));
    return answer;
}

int main() {
    ios::sync_with_stdio(false);
    int tick = 0, id = 0;
    bool is_alive = false, can_fire = false;
    Tank me{}, enemy{};
    Wall wall{};
    vector<Tank> enemies;
    for (string keyword, kind, rest; cin >> keyword; getline(cin, rest)) {
        if (keyword == "tick") { cin >> tick; is_alive = false; enemies.clear(); }
        else if (keyword == "arena") walls.clear();
        else if (keyword == "wall") {
            cin >> id >> wall.left >> wall.top >> wall.right >> wall.bottom >> kind;
            if (kind != "water") walls[id] = wall;
        }
        else if (keyword == "gone") { cin >> id; walls.erase(id); }
        else if (keyword == "gun") cin >> can_fire;
        else if (keyword == "me") { cin >> id >> me.x >> me.y >> me.speed_x >> me.speed_y; is_alive = true; }
        else if (keyword == "enemy") {
            cin >> id >> enemy.x >> enemy.y >> enemy.speed_x >> enemy.speed_y;
            enemies.push_back(enemy);
        }
        else if (keyword == "go") {
            string answer = is_alive && !enemies.empty() ? decide(tick, me, enemies, can_fire) : "0 0";
            cout << tick << ' ' << answer << endl;  // endl flushes, or the game would wait in vain.
        }
    }
}
