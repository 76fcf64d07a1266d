#include "physics.h"

enum { WALL = 1, BODY = 2, WALL_RADIUS = 8 };

static const cpShapeFilter only_walls = {CP_NO_GROUP, CP_ALL_CATEGORIES, WALL};

static cpVect to_chipmunk(foe_vec2 vector)
{
    return cpv((cpFloat)vector.x, (cpFloat)vector.y);
}

static foe_vec2 to_foe(cpVect vector)
{
    return foe_xy((float)vector.x, (float)vector.y);
}

static float cast_ray(foe_vec2 from, foe_vec2 to, void *space)
{
    cpSegmentQueryInfo hit;
    cpSpaceSegmentQueryFirst(space, to_chipmunk(from), to_chipmunk(to), 0, only_walls, &hit);
    return (float)hit.alpha;
}

/* Chipmunk calls this just before its solver, which then keeps the body out of walls and others. */
static void take_velocity(cpBody *body, cpVect gravity, cpFloat damping, cpFloat seconds)
{
    const actor *own = cpBodyGetUserData(body);
    (void)gravity, (void)damping, (void)seconds;
    cpBodySetVelocity(body, to_chipmunk(own->known->velocity));
}

static void add_body(foe_world *world, void *context, foe_id id, const foe_spawn_def *def)
{
    physics *self = context;
    actor *own = &self->actors[foe_slot_of(id)];
    const foe_body *known = own->known = foe_get_body(world, id);
    cpBody *body = cpSpaceAddBody(self->space, cpBodyNew((cpFloat)known->mass, (cpFloat)INFINITY));
    cpBodySetPosition(body, to_chipmunk(foe_to_vec2(def->position)));
    cpBodySetUserData(body, own);
    cpBodySetVelocityUpdateFunc(body, take_velocity);
    cpShape *shape = cpCircleShapeNew(body, (cpFloat)known->radius, cpvzero);
    cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, BODY, CP_ALL_CATEGORIES));
    own->shape = cpSpaceAddShape(self->space, shape);
}

static void remove_body(foe_world *world, void *context, foe_id id)
{
    physics *self = context;
    cpShape *shape = self->actors[foe_slot_of(id)].shape;
    cpBody *body = cpShapeGetBody(shape);
    (void)world;
    cpSpaceRemoveShape(self->space, shape);
    cpSpaceRemoveBody(self->space, body);
    cpShapeFree(shape);
    cpBodyFree(body);
}

/* As a system, it hears of every actor that comes or goes, such as a boss's minions. */
static const foe_system chipmunk_system = {
    .name = "chipmunk", .spawned = add_body, .despawned = remove_body};

void physics_start(physics *self, foe_world *world)
{
    *self = (physics){.world = world, .space = cpSpaceNew()};
    foe_space_def def = foe_default_space_def();
    def.columns = COLUMNS;
    def.rows = ROWS;
    def.ray_cast = cast_ray;
    def.context = self->space;
    foe_add_stock_systems(world, &def);
    foe_add_system(world, &chipmunk_system, self);
}

void physics_free(physics *self)
{
    cpSpaceFree(self->space);
    while (self->wall_count > 0)
        cpShapeFree(self->walls[--self->wall_count]);
}

/* foe's grid is only for finding paths, so it has each tile whose middle is too near the wall. */
void physics_add_wall(physics *self, cpVect from, cpVect to)
{
    cpShape *wall = cpSegmentShapeNew(cpSpaceGetStaticBody(self->space), from, to, WALL_RADIUS);
    cpShapeSetFilter(wall, cpShapeFilterNew(CP_NO_GROUP, WALL, CP_ALL_CATEGORIES));
    self->walls[self->wall_count++] = cpSpaceAddShape(self->space, wall);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            if (cpShapePointQuery(wall, cpvmult(cpv(column + 0.5, row + 0.5), TILE), NULL) <
                TILE / 2.0)
                foe_set_wall(self->world, column, row, true);
}

void physics_step(physics *self)
{
    foe_world *world = self->world;
    foe_world_step(world);
    cpSpaceStep(self->space, 1.0 / foe_world_def_of(world)->tick_rate);
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));) {
        const cpBody *body = cpShapeGetBody(self->actors[foe_slot_of(id)].shape);
        foe_place_body(world, id, to_foe(cpBodyGetPosition(body)), to_foe(cpBodyGetVelocity(body)));
    }
}
