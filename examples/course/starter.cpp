// The program to start the course from. Copy it to my_bot.cpp, and fill in `decide`.
//   g++ -O2 -o my_bot my_bot.cpp
//   ./tank-battle bot ./my_bot examples/course/1-aim --watch
// The protocol and the physics are in docs/bots.md. To debug, print to cerr.
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// A square with its centre at x, y. Places are in pixels, and speeds in pixels a second.
struct Tank {
    int id, x, y, vx, vy, aim, side, health;
    string kind;
};

// A bullet in flight. `whose` is "me" or "enemy".
struct Bullet {
    int x, y, vx, vy, bounces;
    string whose;
};

// A box that stops tanks. Bullets fly over one whose `kind` is "water".
struct Wall {
    int left, top, right, bottom;
    string kind;
};

// What the game has told us.
struct World {
    int width = 0, height = 0;
    int bounces = 0;                    // How often our bullets bounce.
    map<int, Wall> walls;               // By id.
    map<pair<int, int>, string> tiles;  // Classic's, by column and row.
    int tick = 0;
    bool can_fire = false;
    bool is_alive = false;
    Tank me{};
    vector<Tank> enemies;
    vector<Bullet> bullets;
};

// What to do in one tick.
struct Command {
    int dx = 0, dy = 0;  // Each is -1, 0 or 1.
    bool fires = false;
    int aim = 0;  // In 4096ths of a turn: 0 is right and 1024 is down.
};

// Your part. For now it stands still and fires to the right.
Command decide(const World& world) {
    Command command;
    command.fires = world.can_fire;
    command.aim = 0;
    return command;
}

// The tank of a line that starts with "me" or "enemy".
Tank read_tank(istream& values) {
    Tank tank{};
    values >> tank.id >> tank.x >> tank.y >> tank.vx >> tank.vy;
    values >> tank.aim >> tank.side >> tank.health >> tank.kind;
    return tank;
}

// Takes in one line of the game's.
void read(World& world, const string& keyword, istream& values) {
    if (keyword == "tick") {
        values >> world.tick;
        world.is_alive = false;
        world.enemies.clear();
        world.bullets.clear();
    } else if (keyword == "arena") {
        values >> world.width >> world.height >> world.bounces;
        world.walls.clear();
    } else if (keyword == "wall") {
        int id = 0;
        Wall wall{};
        values >> id >> wall.left >> wall.top >> wall.right >> wall.bottom >> wall.kind;
        world.walls[id] = wall;
    } else if (keyword == "gone") {
        int id = 0;
        values >> id;
        world.walls.erase(id);
    } else if (keyword == "tile") {
        int column = 0, row = 0;
        values >> column >> row;
        values >> world.tiles[{column, row}];
    } else if (keyword == "gun") {
        values >> world.can_fire;
    } else if (keyword == "me") {
        world.me = read_tank(values);
        world.is_alive = true;
    } else if (keyword == "enemy") {
        world.enemies.push_back(read_tank(values));
    } else if (keyword == "bullet") {
        Bullet bullet{};
        values >> bullet.x >> bullet.y >> bullet.vx >> bullet.vy >> bullet.bounces >> bullet.whose;
        world.bullets.push_back(bullet);
    }
}

// Reads what a player can see, and answers each "go" with what `decide` says.
int main() {
    ios::sync_with_stdio(false);
    World world;
    for (string line; getline(cin, line);) {
        istringstream values(line);
        string keyword;
        values >> keyword;
        if (keyword == "go") {
            Command command = world.is_alive ? decide(world) : Command();
            cout << world.tick << ' ' << command.dx << ' ' << command.dy;
            if (command.fires) cout << " fire " << command.aim;
            cout << endl;  // endl flushes, or the game would wait in vain.
        } else {
            read(world, keyword, values);
        }
    }
}
