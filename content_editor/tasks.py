from celery import shared_task

from content_editor.simulation.actions import run_simulation


@shared_task
def simulate_route(simulation_id: int) -> None:
    run_simulation(simulation_id)
